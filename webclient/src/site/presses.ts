// News can move a control while it is being pressed. The browser would then drop the click, or give it to a neighbour.

/** A pointer that has gone further than this many pixels has left the control on purpose. */
const SLOP = 10;

interface Press {
  control: HTMLElement;
  box: DOMRect;
  x: number;
  y: number;
}

function slidAway({ control, box, x, y }: Press, click: MouseEvent): boolean {
  if (control.contains(click.target as Node) || Math.hypot(click.clientX - x, click.clientY - y) > SLOP) return false;
  const { top, left, width } = control.getBoundingClientRect();
  return width > 0 && (top !== box.top || left !== box.left);
}

/** Gives each click to the control on which its press began, if only the control has moved. */
export function keepPresses(): void {
  let latest: Press | undefined;
  const begin = ({ target, clientX: x, clientY: y }: PointerEvent) => {
    const control = (target as Element).closest<HTMLElement>("button, a, label, summary");
    latest = control ? { control, box: control.getBoundingClientRect(), x, y } : undefined;
  };
  const end = (click: MouseEvent) => {
    const press = latest;
    latest = undefined;
    const byKey = click.detail === 0;
    if (!press || byKey || click.ctrlKey || click.metaKey || !slidAway(press, click)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    press.control.click();
  };
  addEventListener("pointerdown", begin, { capture: true });
  addEventListener("click", end, { capture: true });
}
