import { formatNumber } from "@dice/analysis";
import type { Words } from "../../text/english";

const PLAYERS = {
  best: (resource: string) => `${resource}の平均獲得量が最大になる選択をした`,
  worst: (resource: string) => `${resource}の平均獲得量が最小になる選択をした`,
  random: () => "無作為に選択した",
  policy: () => "一定の方針で選択した",
};

/** Japanese, in the terms of a game's 提供割合 page. */
export const ja: Words = {
  title: "提供割合",
  heads: {
    item: "名称",
    detail: "詳細",
    withinStage: "区分内の割合",
    firstRoll: "初回の確率",
    overall: "総合確率",
    count: "封入数",
    chance: "確率",
    base: "基礎確率",
    average: "平均確率",
    inAll: "累計回数",
  },
  labels: { stage: "区分", table: "表", guarantee: "確定", note: "注意事項" },
  sections: { guarantees: "確定条件（天井）", notes: "注意事項" },
  caption: (diceSet, hash) => `ダイスセット：${diceSet} · 設定のSHA-256：${hash}`,
  quote: (name) => `「${name}」`,
  aside: (title, aside) => `${title}（${aside}）`,
  anyOf: (names) => new Intl.ListFormat("ja", { type: "disjunction" }).format(names),
  titles: {
    dice: "出目の確率",
    box: "ボックスの中身（初期状態）",
    rules: "結果別の提供割合",
    firstStep: "最初の抽選",
    phase: (phase) => `${phase}の抽選`,
    lucky: "ラッキーダイス",
    modes: "モード",
    rewards: "報酬",
    reward: (resource) => `${resource}の獲得数`,
    rampSince: (subject) => `回数別の確率：前回の${subject}獲得から`,
    rampByRound: "累計回数別の確率",
    rampBy: (counter) => `${counter}別の確率`,
  },
  items: {
    none: "なし",
    noMatch: "上記以外",
    anyResult: "合計",
    die: (place) => `${place}個目のダイス`,
    eachOf: (count) => `ダイス${count}個それぞれ`,
    inTarget: (target) => `${target}内`,
    rounds: (span) => `${span}回目`,
    roundsFrom: (first) => `${first}回目以降`,
  },
  conditions: {
    diceSet: (name) => `ダイスセット${name}`,
    level: (level) => `レベル${level}`,
    multiplier: (multiplier) => `倍率${multiplier}倍`,
    source: (source) => `発生元${source}`,
    tags: (tags) => `タグ${tags}`,
    pace: (seconds) => `${seconds}秒ごとに1回`,
    tutorial: "チュートリアル中",
    noTutorial: "チュートリアル以外",
    comma: "、",
  },
  guarantees: {
    always: (name, count) => `${name}は、${formatNumber(count)}回以内に必ず1回以上獲得できます。`,
    first: (name, count) =>
      `初めてプレイする場合、${count === 1 ? "初回" : `最初の${formatNumber(count)}回以内`}に必ず${name}を獲得できます。`,
    none: "一定の回数で獲得が確定するもの（天井）はありません。",
  },
  notes: {
    conditions: (conditions) => `表示の確率は次の条件でのものです：${conditions}。`,
    cost: (price, isMean) => `1回につき${isMean ? "平均で" : ""}${price}を消費します。`,
    amount: (amount, resource) => `${resource}×${amount}`,
    alike: "抽選は1回ごとに独立して行われ、それまでの結果によって確率は変動しません。",
    longRun:
      "「初回の確率」は初めてプレイする際の確率です。「総合確率」は天井や再出現の制限を含めた、長期的な1回あたりの確率です。",
    onlyFirst: "「初回の確率」は初めてプレイする際の確率です。以降の確率は獲得状況に応じて変動します。",
    steps:
      "1回のプレイで複数の抽選が行われる場合があります。「区分内の割合」はその区分の抽選1回あたりの平均、その他はプレイ1回で1度以上出現する確率です。",
    play: (play, resource) =>
      `選択が必要な場面では、${PLAYERS[play](resource)}場合の確率を表示しています。選択により確率は変動しますが、出目の確率は表示のとおりです。`,
    varying: "「基礎確率」は初めてプレイする際の確率、「平均確率」は長期的な抽選1回あたりの確率です。",
    inAll: "「累計回数」のあるものは一定の間のみ出現します。数値はプレイヤー1人あたりの平均獲得回数です。",
    rampMean: (name) => `${name}の回数別の確率は他の進行状況によっても変動するため、平均値を表示しています。`,
    box: (box, isWeighted) =>
      `${box}から獲得したアイテムはボックスに戻らないため、確率は抽選のたびに変動します。各アイテムの確率は${isWeighted ? "、残り個数に重みを掛けた値に比例します" : "「そのアイテムの残り個数÷全体の残り個数」です"}。`,
    refill: {
      empty: (box) => `${box}は、空になるとリセットされます。`,
      round: (box) => `${box}は、プレイ1回ごとにリセットされます。`,
      never: (box) => `${box}は、空になっても自動ではリセットされません。`,
    },
    refillAfter: (box, cause) => `${cause}を獲得すると、${box}はリセットされます。`,
    counts: (counter, counted, since, max) =>
      `${counted ? `${counted}の獲得` : "プレイ"}回数${counter && `（${counter}）`}は最大${max}までカウントされ${since ? `、${since}を獲得するとリセットされ` : ""}ます。`,
    remembers: (counter) => `${counter}は次回に引き継がれます。`,
    perStake: "回数は倍率ごとに別々にカウントされます。",
    cooldown: (result, count, isSeconds, isDefault) =>
      `${result}は、獲得後${formatNumber(count)}${isSeconds ? "秒間" : "回の間"}は出現しません${isDefault ? "（他に出現できるものがない場合を除きます）" : ""}。`,
    overlap: "1回で複数の項目に該当する場合があるため、合計が100%を超えることがあります。",
    rounded: "確率は四捨五入して表示しているため、合計が100%にならない場合があります。",
  },
};
