// What the client uses and its oldest browsers lack. tests/old-features.spec.ts has the same list.

// Chrome 110 and Safari 16
if (!Array.prototype.toSorted) {
  Object.defineProperty(Array.prototype, "toSorted", {
    value<T>(this: T[], compare?: (a: T, b: T) => number): T[] {
      return [...this].sort(compare);
    },
  });
}

// Chrome 103 and Safari 16
AbortSignal.timeout ??= (millis) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException("Timed out", "TimeoutError")), millis);
  return controller.signal;
};

// Firefox 119
for (const name of "Disabled Expanded Invalid Label Pressed ValueMax ValueNow ValueText".split(" ")) {
  if (`aria${name}` in Element.prototype) continue;
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    get(this: Element) {
      return this.getAttribute(attribute);
    },
    set(this: Element, value: string | null) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}
