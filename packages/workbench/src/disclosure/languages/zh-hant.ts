import { formatNumber } from "@dice/analysis";
import type { Words } from "../../text/english";

const PLAYERS = {
  best: (resource: string) => `平均獲得${resource}最多的選擇`,
  worst: (resource: string) => `平均獲得${resource}最少的選擇`,
  random: () => "隨機選擇",
  policy: () => "一種固定的選擇方式",
};

/** Traditional Chinese, in the terms that Taiwan uses. */
export const zhHant: Words = {
  title: "機率說明",
  heads: {
    item: "名稱",
    detail: "說明",
    withinStage: "本階段內機率",
    firstRoll: "首次機率",
    overall: "綜合機率",
    count: "數量",
    chance: "機率",
    base: "基礎機率",
    average: "平均機率",
    inAll: "累計次數",
  },
  labels: { stage: "階段", table: "表格", guarantee: "保底", note: "注意事項" },
  sections: { guarantees: "保底機制", notes: "注意事項" },
  caption: (diceSet, hash) => `骰子組：${diceSet} · 設定檔 SHA-256：${hash}`,
  quote: (name) => `「${name}」`,
  aside: (title, aside) => `${title}（${aside}）`,
  anyOf: (names) => new Intl.ListFormat("zh-Hant", { type: "disjunction" }).format(names),
  titles: {
    dice: "骰面機率",
    box: "獎池初始內容",
    rules: "各結果機率",
    firstStep: "初始階段",
    phase: (phase) => `${phase}階段`,
    lucky: "幸運骰子",
    modes: "玩法",
    rewards: "獎勵",
    reward: (resource) => `${resource}獎勵數量`,
    rampSince: (subject) => `機率遞增表：自上次獲得${subject}起`,
    rampByRound: "依累計次數的機率",
    rampBy: (counter) => `依${counter}的機率`,
  },
  items: {
    none: "無",
    noMatch: "以上皆未獲得",
    anyResult: "合計",
    die: (place) => `第${place}顆骰子`,
    eachOf: (count) => `共${count}顆骰子，每顆相同`,
    inTarget: (target) => `屬於${target}`,
    rounds: (span) => `第${span}次`,
    roundsFrom: (first) => `第${first}次起`,
  },
  conditions: {
    diceSet: (name) => `骰子組${name}`,
    level: (level) => `等級${level}`,
    multiplier: (multiplier) => `${multiplier}倍`,
    source: (source) => `來源${source}`,
    tags: (tags) => `標籤${tags}`,
    pace: (seconds) => `每${seconds}秒一次`,
    tutorial: "新手教學中",
    noTutorial: "非新手教學",
    comma: "，",
  },
  guarantees: {
    always: (name, count) => `最多${formatNumber(count)}次必定獲得${name}，獲得後重新計算。`,
    first: (name, count) => `新玩家${count === 1 ? "首次" : `前${formatNumber(count)}次內`}必定獲得${name}。`,
    none: "無保底：不保證在一定次數內獲得任何隨機獎勵。",
  },
  notes: {
    conditions: (conditions) => `以上機率的適用條件：${conditions}。`,
    cost: (price, isMean) => `每次${isMean ? "平均" : ""}消耗${price}。`,
    amount: (amount, resource) => `${resource}×${amount}`,
    alike: "每次的機率皆為獨立計算，不受先前結果影響。",
    longRun: "「首次機率」為新玩家第一次的機率；「綜合機率」為包含保底與冷卻在內的長期平均機率。",
    onlyFirst: "「首次機率」為新玩家第一次的機率，之後的機率隨已獲得的內容而變動。",
    steps: "每次可能包含多個步驟。「本階段內機率」為該階段單一步驟的平均機率，其餘機率為一次中至少出現一回的機率。",
    play: (play, resource) =>
      `需要玩家選擇時，機率依${PLAYERS[play](resource)}計算。選擇不同則機率不同，骰面機率不受影響。`,
    varying: "「基礎機率」為新玩家的機率；「平均機率」為長期每次抽取的平均機率。",
    inAll: "標有「累計次數」的項目僅在一段期間內出現，該數值為每位玩家平均可獲得的總次數。",
    rampMean: (name) => `${name}在各次數下的機率亦受其他進度影響，表中為平均值。`,
    box: (box, isWeighted) =>
      `${box}中已抽出的道具不再放回，機率隨每次抽取而變動。${isWeighted ? "各道具的機率與其剩餘數量和權重的乘積成正比" : "各道具的機率＝該道具剩餘數量÷剩餘總數"}。`,
    refill: {
      empty: (box) => `${box}抽完後自動重置。`,
      round: (box) => `${box}在每次開始時重置。`,
      never: (box) => `${box}抽完後不會自動重置。`,
    },
    refillAfter: (box, cause) => `獲得${cause}後，${box}重置。`,
    counts: (counter, counted, since, max) =>
      `遊戲會累計${counted ? `獲得${counted}的` : "進行"}次數${counter && `（${counter}）`}，上限為${max}${since ? `，獲得${since}後重新計算` : ""}。`,
    remembers: (counter) => `${counter}會保留至下一次。`,
    perStake: "各倍率分開計算次數，互不影響。",
    cooldown: (result, count, isSeconds, isDefault) =>
      `獲得${result}後，接下來${formatNumber(count)}${isSeconds ? "秒" : "次"}內不會再次獲得${isDefault ? "（沒有其他可獲得的結果時除外）" : ""}。`,
    overlap: "同一次可能同時符合多項，因此合計可能超過100%。",
    rounded: "機率經四捨五入，合計可能不等於100%。",
  },
};
