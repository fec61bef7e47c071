import { formatNumber } from "@dice/analysis";
import type { Words } from "../../text/english";

const PLAYERS = {
  best: (resource: string) => `${resource} 평균 획득량이 가장 많은 선택`,
  worst: (resource: string) => `${resource} 평균 획득량이 가장 적은 선택`,
  random: () => "무작위 선택",
  policy: () => "정해진 방식의 선택",
};

/** Korean, in the terms of a game's 확률 정보 page. No particle that depends on a name's last sound follows a name. */
export const ko: Words = {
  title: "확률형 아이템 확률 정보",
  heads: {
    item: "항목",
    detail: "상세",
    withinStage: "단계 내 확률",
    firstRoll: "최초 1회 확률",
    overall: "종합 확률",
    count: "수량",
    chance: "확률",
    base: "기본 확률",
    average: "평균 확률",
    inAll: "누적 횟수",
  },
  labels: { stage: "단계", table: "표", guarantee: "확정 획득", note: "유의 사항" },
  sections: { guarantees: "확정 획득(천장)", notes: "유의 사항" },
  caption: (diceSet, hash) => `주사위 세트: ${diceSet} · 설정 SHA-256: ${hash}`,
  quote: (name) => `‘${name}’`,
  aside: (title, aside) => `${title}(${aside})`,
  anyOf: (names) => new Intl.ListFormat("ko", { type: "disjunction" }).format(names),
  titles: {
    dice: "주사위 눈별 확률",
    box: "상자 구성품(초기 상태)",
    rules: "결과별 확률",
    firstStep: "첫 단계",
    phase: (phase) => `${phase} 단계`,
    lucky: "럭키 다이스",
    modes: "모드",
    rewards: "보상",
    reward: (resource) => `${resource} 획득 수량`,
    rampSince: (subject) => `회차별 변동 확률: 마지막 ${subject} 획득 이후`,
    rampByRound: "누적 회차별 변동 확률",
    rampBy: (counter) => `${counter} 값에 따른 변동 확률`,
  },
  items: {
    none: "없음",
    noMatch: "해당 없음",
    anyResult: "합계",
    die: (place) => `${place}번째 주사위`,
    eachOf: (count) => `주사위 ${count}개 각각`,
    inTarget: (target) => `${target} 내`,
    rounds: (span) => `${span}회차`,
    roundsFrom: (first) => `${first}회차부터`,
  },
  conditions: {
    diceSet: (name) => `주사위 세트 ${name}`,
    level: (level) => `레벨 ${level}`,
    multiplier: (multiplier) => `배율 ${multiplier}배`,
    source: (source) => `발생 경로 ${source}`,
    tags: (tags) => `태그 ${tags}`,
    pace: (seconds) => `${seconds}초마다 1회`,
    tutorial: "튜토리얼 중",
    noTutorial: "튜토리얼 제외",
    comma: ", ",
  },
  guarantees: {
    always: (name, count) => `최대 ${formatNumber(count)}회 이내에 ${name} 획득이 보장됩니다.`,
    first: (name, count) =>
      `신규 이용자는 ${count === 1 ? "최초 1회" : `처음 ${formatNumber(count)}회 이내`}에 ${name} 획득이 보장됩니다.`,
    none: "일정 횟수 이내에 획득이 보장되는 항목(천장)은 없습니다.",
  },
  notes: {
    conditions: (conditions) => `확률 적용 조건: ${conditions}.`,
    cost: (price, isMean) => `1회당 ${isMean ? "평균 " : ""}소모량은 ${price}입니다.`,
    amount: (amount, resource) => `${resource} ${amount}개`,
    alike: "매회 독립 시행이며, 이전 결과는 확률에 영향을 주지 않습니다.",
    longRun:
      "‘최초 1회 확률’은 신규 이용자의 확률입니다. ‘종합 확률’은 천장과 재등장 제한을 포함한 장기적인 1회당 확률입니다.",
    onlyFirst: "‘최초 1회 확률’은 신규 이용자의 확률입니다. 이후의 확률은 획득 현황에 따라 변동됩니다.",
    steps:
      "1회는 여러 단계로 진행될 수 있습니다. ‘단계 내 확률’은 해당 단계를 한 번 진행할 때의 평균 확률이며, 그 외에는 1회 중 한 번 이상 등장할 확률입니다.",
    play: (play, resource) =>
      `선택이 필요한 경우 ${PLAYERS[play](resource)}을 기준으로 한 확률입니다. 선택에 따라 확률이 달라지며, 주사위 눈별 확률은 표시된 것과 같습니다.`,
    varying: "‘기본 확률’은 신규 이용자의 확률이며, ‘평균 확률’은 장기적인 뽑기 1회당 확률입니다.",
    inAll: "‘누적 횟수’가 표시된 항목은 일정 기간에만 등장하며, 수치는 이용자 1인당 평균 획득 횟수입니다.",
    rampMean: (name) => `${name}의 회차별 확률은 다른 진행 상황에 따라서도 달라지므로 평균값으로 표시합니다.`,
    box: (box, isWeighted) =>
      `${box}에서 획득한 아이템은 구성품에서 제외되므로 뽑을 때마다 확률이 변동됩니다. 각 아이템의 확률은 ${isWeighted ? "남은 수량에 가중치를 곱한 값에 비례합니다" : "‘해당 아이템의 남은 수량 ÷ 전체 남은 수량’입니다"}.`,
    refill: {
      empty: (box) => `${box}의 구성품은 모두 소진되면 초기화됩니다.`,
      round: (box) => `${box}의 구성품은 매회 초기화됩니다.`,
      never: (box) => `${box}의 구성품은 모두 소진되어도 자동으로 초기화되지 않습니다.`,
    },
    refillAfter: (box, cause) => `${cause} 획득 시 ${box}의 구성품이 초기화됩니다.`,
    counts: (counter, counted, since, max) =>
      `${counted ? `${counted} 획득` : "이용"} 횟수${counter && `(${counter})`}는 최대 ${max}회까지 누적${since ? `되며, ${since} 획득 시 초기화` : ""}됩니다.`,
    remembers: (counter) => `${counter} 값은 다음 회차에도 유지됩니다.`,
    perStake: "횟수는 배율별로 따로 누적됩니다.",
    cooldown: (result, count, isSeconds, isDefault) =>
      `${result} 획득 후 ${formatNumber(count)}${isSeconds ? "초" : "회"} 동안은 다시 등장하지 않습니다${isDefault ? "(등장할 수 있는 다른 결과가 없는 경우 제외)" : ""}.`,
    overlap: "1회에 여러 항목이 함께 해당될 수 있어 합계가 100%를 넘을 수 있습니다.",
    rounded: "확률은 반올림하여 표시하므로 합계가 100%가 되지 않을 수 있습니다.",
  },
};
