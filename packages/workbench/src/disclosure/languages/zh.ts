import { formatNumber } from "@dice/analysis";
import type { Words } from "../../text/english";

const PLAYERS = {
  best: (resource: string) => `平均获得${resource}最多的选择`,
  worst: (resource: string) => `平均获得${resource}最少的选择`,
  random: () => "随机选择",
  policy: () => "一种固定的选择方式",
};

/** Simplified Chinese, in the terms of mainland China's 概率公示. */
export const zh: Words = {
  title: "概率公示",
  heads: {
    item: "名称",
    detail: "说明",
    withinStage: "本阶段内概率",
    firstRoll: "首次概率",
    overall: "综合概率",
    count: "数量",
    chance: "概率",
    base: "基础概率",
    average: "平均概率",
    inAll: "累计次数",
  },
  labels: { stage: "阶段", table: "表格", guarantee: "保底", note: "说明" },
  sections: { guarantees: "保底规则", notes: "其他说明" },
  caption: (diceSet, hash) => `骰子组：${diceSet} · 配置 SHA-256：${hash}`,
  quote: (name) => `“${name}”`,
  aside: (title, aside) => `${title}（${aside}）`,
  anyOf: (names) => new Intl.ListFormat("zh", { type: "disjunction" }).format(names),
  titles: {
    dice: "骰面概率",
    box: "奖池初始内容",
    rules: "各结果概率",
    firstStep: "初始阶段",
    phase: (phase) => `${phase}阶段`,
    lucky: "幸运骰子",
    modes: "玩法",
    rewards: "奖励",
    reward: (resource) => `${resource}奖励数量`,
    rampSince: (subject) => `概率递增表：自上次获得${subject}起`,
    rampByRound: "按累计次数的概率",
    rampBy: (counter) => `按${counter}的概率`,
  },
  items: {
    none: "无",
    noMatch: "以上均未获得",
    anyResult: "合计",
    die: (place) => `第${place}颗骰子`,
    eachOf: (count) => `共${count}颗骰子，每颗相同`,
    inTarget: (target) => `属于${target}`,
    rounds: (span) => `第${span}次`,
    roundsFrom: (first) => `第${first}次及以后`,
  },
  conditions: {
    diceSet: (name) => `骰子组${name}`,
    level: (level) => `等级${level}`,
    multiplier: (multiplier) => `${multiplier}倍`,
    source: (source) => `来源${source}`,
    tags: (tags) => `标签${tags}`,
    pace: (seconds) => `每${seconds}秒一次`,
    tutorial: "新手引导中",
    noTutorial: "非新手引导",
    comma: "，",
  },
  guarantees: {
    always: (name, count) => `最多${formatNumber(count)}次必定获得${name}，获得后重新计数。`,
    first: (name, count) => `新玩家${count === 1 ? "首次" : `前${formatNumber(count)}次内`}必定获得${name}。`,
    none: "无保底：不保证在一定次数内获得任何随机奖励。",
  },
  notes: {
    conditions: (conditions) => `以上概率的适用条件：${conditions}。`,
    cost: (price, isMean) => `每次${isMean ? "平均" : ""}消耗${price}。`,
    amount: (amount, resource) => `${resource}×${amount}`,
    alike: "每次的概率相互独立，不受此前结果影响。",
    longRun: "“首次概率”为新玩家第一次的概率；“综合概率”为包含保底与冷却在内的长期平均概率。",
    onlyFirst: "“首次概率”为新玩家第一次的概率，此后的概率随已获得的内容而变化。",
    steps: "每次可能包含多个步骤。“本阶段内概率”为该阶段单个步骤的平均概率，其余概率为一次中至少出现一回的概率。",
    play: (play, resource) =>
      `需要玩家选择时，概率按${PLAYERS[play](resource)}计算。选择不同则概率不同，骰面概率不受影响。`,
    varying: "“基础概率”为新玩家的概率；“平均概率”为长期每次抽取的平均概率。",
    inAll: "标有“累计次数”的项目仅在一段时间内出现，该数值为每位玩家平均可获得的总次数。",
    rampMean: (name) => `${name}在各次数下的概率还受其他进度影响，表中为平均值。`,
    box: (box, isWeighted) =>
      `${box}中已抽出的物品不再放回，概率随每次抽取而变化。${isWeighted ? "各物品的概率与其剩余数量和权重的乘积成正比" : "各物品的概率＝该物品剩余数量÷剩余总数"}。`,
    refill: {
      empty: (box) => `${box}抽完后自动重置。`,
      round: (box) => `${box}在每次开始时重置。`,
      never: (box) => `${box}抽完后不会自动重置。`,
    },
    refillAfter: (box, cause) => `获得${cause}后，${box}重置。`,
    counts: (counter, counted, since, max) =>
      `游戏会累计${counted ? `获得${counted}的` : "进行"}次数${counter && `（${counter}）`}，上限为${max}${since ? `，获得${since}后重新计数` : ""}。`,
    remembers: (counter) => `${counter}会保留至下一次。`,
    perStake: "各倍率分别计数，互不影响。",
    cooldown: (result, count, isSeconds, isDefault) =>
      `获得${result}后，接下来${formatNumber(count)}${isSeconds ? "秒" : "次"}内不会再次获得${isDefault ? "（没有其他可获得的结果时除外）" : ""}。`,
    overlap: "同一次可能同时满足多项，因此合计可能超过100%。",
    rounded: "概率经四舍五入，合计可能不等于100%。",
  },
};
