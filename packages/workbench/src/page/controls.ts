import type { PlayOptions } from "@dice/analysis";
import type { Game, RollRequest } from "@dice/core";
import { html, type View } from "../views/html";

/** The controls' values as far as this game takes them. What it needs and was not given gets a value that the controls show. */
export function conditionsFor({ config, program }: Game, { request = {}, secondsPerRoll }: PlayOptions): PlayOptions {
  const inputs = Object.entries(request.inputs ?? {}).filter(([name]) => Object.hasOwn(config.inputs, name));
  return {
    request: {
      ...request,
      playerLevel: request.playerLevel ?? 1,
      multiplier: config.multipliers?.includes(request.multiplier ?? 0) === false ? undefined : request.multiplier,
      diceSetId: program.startSets.has(request.diceSetId ?? "") ? request.diceSetId : undefined,
      inputs: Object.fromEntries(inputs),
    },
    secondsPerRoll: program.rollNeeds.now ? (secondsPerRoll ?? 5) : undefined,
  };
}

/** A labelled number. It reports undefined while it is empty, and never rewrites what is being typed. */
export function numberField(
  label: string,
  value: number | undefined,
  onValue: (value?: number) => void,
  attributes: object = {},
): View {
  function onInput({ currentTarget: { validity, valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    // A lone minus sign is on its way to a number, and is not an empty field.
    if (!validity.badInput) onValue(Number.isNaN(valueAsNumber) ? undefined : valueAsNumber);
  }
  const show = (input: HTMLInputElement | null): void => {
    if (input && input !== document.activeElement) input.value = String(value ?? "");
  };
  const onBlur = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => show(currentTarget);
  return html`<label>${label}<input type="number" step="any" ...${attributes} ref=${show} onInput=${onInput} onBlur=${onBlur} /></label>`;
}

function choice(
  label: string,
  options: readonly string[],
  value: string | undefined,
  onValue: (value: string) => void,
): View {
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => onValue(currentTarget.value);
  return (
    options.length > 1 &&
    html`<label>${label}<select value=${value ?? options[0]} onChange=${onChange}>${options.map((option) => html`<option value=${option}>${option}</option>`)}</select></label>`
  );
}

/** Who rolls: the request of the dice and of the odds alike. */
export function controls(
  { config, program }: Game,
  conditions: PlayOptions,
  onChange: (conditions: PlayOptions) => void,
): View {
  const { request = {}, secondsPerRoll } = conditions;
  const set = (fields: RollRequest): void => onChange({ ...conditions, request: { ...request, ...fields } });
  const given = request.triggerSource ?? "normal_roll";
  const sources = new Set([
    "normal_roll",
    given,
    ...config.luckyCandidates.flatMap(({ sourceFilter }) => sourceFilter),
  ]);
  function setInput(name: string, value: number | undefined): void {
    const others = Object.entries(request.inputs ?? {}).filter(([other]) => other !== name);
    set({ inputs: Object.fromEntries(value === undefined ? others : [...others, [name, value]]) });
  }
  return html`
    ${numberField("Level", request.playerLevel, (playerLevel) => set({ playerLevel }), { min: 0, step: 1 })}
    ${
      config.multipliers
        ? choice(
            "Multiplier",
            config.multipliers.map(String),
            String(request.multiplier ?? program.layout.lowestStake),
            (stake) => set({ multiplier: Number(stake) }),
          )
        : numberField("Multiplier", request.multiplier ?? 1, (multiplier) => set({ multiplier }), { min: 1, step: 1 })
    }
    ${Object.entries(config.inputs).map(([name, fallback]) =>
      numberField(name, request.inputs?.[name], (value) => setInput(name, value), {
        placeholder: fallback,
        required: fallback === "required",
      }),
    )}
    ${secondsPerRoll !== undefined && numberField("Seconds a roll", secondsPerRoll, (value) => onChange({ request, secondsPerRoll: value }), { min: 0.001 })}
    ${choice("Dice set", Array.from(program.startSets.keys()), request.diceSetId, (diceSetId) => set({ diceSetId }))}
    ${choice("Source", Array.from(sources), given, (triggerSource) => set({ triggerSource }))}
    <label>Tutorial<input type="checkbox" role="switch" checked=${request.isTutorial ?? false} onChange=${() => set({ isTutorial: !request.isTutorial })} /></label>`;
}
