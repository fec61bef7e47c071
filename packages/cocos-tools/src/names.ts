import { CocosError } from "./cocos-error";

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Refuses a name that could not be a project's folder on every system, or that is among `reserved`. */
export function checkName(name: string, reserved: readonly string[]): void {
  const refuse = (cause: string): never => {
    throw new CocosError("bad-name", `${JSON.stringify(name)} cannot name a project: ${cause}.`);
  };
  if (!/^[A-Za-z0-9][\w-]{0,63}$/.test(name)) {
    refuse('use 1 to 64 ASCII letters, digits, "-" and "_", and begin with a letter or digit');
  }
  if (WINDOWS_DEVICE.test(name)) refuse("Windows keeps it for a device");
  if (["node_modules", ...reserved].includes(name.toLowerCase())) refuse("it is reserved");
}
