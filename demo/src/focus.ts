// When the element with the keyboard's focus goes, is hidden or is disabled, the focus goes back to the
// latest one that can still take it: from Cancel to the button that started the job, and from a board
// to its link in the list.

const MOST_REMEMBERED = 50;

let visited: HTMLElement[] = [];
let current: HTMLElement | undefined;
let isGoingBack = false;

const isUsable = (element: HTMLElement) =>
  element.getClientRects().length > 0 && !element.matches(':disabled');

function goBackIfLost() {
  if (!current || isUsable(current)) return;
  isGoingBack = true;
  (visited.find(isUsable) ?? document.querySelector('main'))?.focus({ preventScroll: true });
  isGoingBack = false;
}

export function watchFocus(root: HTMLElement) {
  root.addEventListener('focusin', ({ target }) => {
    current = target as HTMLElement;
    if (isGoingBack) return;
    const others = visited.filter((other) => other !== current && other.isConnected);
    visited = [current, ...others].slice(0, MOST_REMEMBERED);
  });
  new MutationObserver(goBackIfLost).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'disabled'],
  });
}
