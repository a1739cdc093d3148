/** Runs in the page: whatever spills from its box, lies under another part, or cannot be scrolled to. */
export function cutOff() {
  // Buttons that have just appeared ignore the pointer until their animation ends.
  document.querySelector(".ending .actions")?.getAnimations().forEach((animation) => animation.finish());
  const layer = document.querySelector(".sheet") ?? document.querySelector(".nonet");
  const shown = (selector) => [...layer.querySelectorAll(selector)].filter((element) => element.offsetParent);
  const fault = (kind) => (element) => `${kind}: ${element.className} ${element.textContent.slice(0, 80)}`;
  const spills = (element) =>
    element.scrollWidth > element.clientWidth + 1 || (!element.matches(".choices, .screen") && element.scrollHeight > element.clientHeight + 1);
  const isCovered = (element) => {
    element.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < 0 || right > innerWidth + 0.5 || !element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  const overlapsBoard = (element) => {
    const [one, board] = [element, document.querySelector(".board")].map((part) => part.getBoundingClientRect());
    return one.left < board.right - 1 && board.left < one.right - 1 && one.top < board.bottom - 1 && board.top < one.bottom - 1;
  };
  return [
    ...shown(".screen, h1, .notice, .tools, .keypad, .strip, .card, .prose, .choices, button:not(.plain)").filter(spills).map(fault("spills")),
    ...shown("button").filter(isCovered).map(fault("out of reach")),
    ...shown(".bar, .panel").filter(overlapsBoard).map(fault("under the board")),
  ];
}
