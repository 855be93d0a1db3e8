import { toast } from "../lib/toast.ts";
import { errorText } from "./api.ts";

/** Runs a control's work, ignoring further presses until it is done, and reports a failure. */
export async function act(control: Element, work: () => Promise<void>, report = toast): Promise<void> {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    report(errorText(error));
  } finally {
    control.removeAttribute("aria-busy");
  }
}

export function onPress(control: Element, work: () => Promise<void>, report = toast): void {
  control.addEventListener("click", () => act(control, work, report));
}
