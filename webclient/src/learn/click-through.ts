/** A click passes through sea on its way to island, so a wrong mark gets this long before it is pointed out. */
export const CLICK_THROUGH_MS = 1500;
