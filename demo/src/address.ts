// Where the user is, as the fragment of the page's address: #view=board&id=7
import { signal } from '@preact/signals';

export type Place = Record<string, string | undefined>;

export const VIEWS = {
  boards: 'Boards',
  board: 'One board',
  play: 'Play',
  grid: 'Any grid',
  sql: 'SQL',
};

function read(): Place {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { ...place, view: Object.keys(VIEWS).find((name) => name === place.view) ?? 'boards' };
}

export const here = signal(read());

/** Each view's latest place, to which its link leads back. */
export const latest = signal<Record<string, Place | undefined>>({ [here.value.view!]: here.value });

export const addressOf = (place: Place) =>
  `#${new URLSearchParams(Object.entries(place).filter((entry): entry is [string, string] => !!entry[1]))}`;

/** How far each address was scrolled. The browser would restore that before the view is shown. */
const scrolled = new Map<string, number>();
history.scrollRestoration = 'manual';

function arrive() {
  scrolled.set(addressOf(here.value), scrollY);
  here.value = read();
  latest.value = { ...latest.value, [here.value.view!]: here.value };
}

export const restoreScroll = () => scrollTo(0, scrolled.get(addressOf(here.value)) ?? 0);

export function go(place: Place) {
  history.pushState(null, '', addressOf(place));
  arrive();
}

/** Changes the place within its view, with no step for Back. */
export function adjust(change: Place) {
  history.replaceState(null, '', addressOf({ ...here.value, ...change }));
  arrive();
}

/** So that the list shows what is loaded next, whichever view is open. */
export function clearFilters() {
  const none = { filter: '', search: '', page: '' };
  if (here.value.view === 'boards') adjust(none);
  else
    latest.value = { ...latest.value, boards: { ...latest.value.boards, ...none, view: 'boards' } };
}

addEventListener('hashchange', arrive);
