/**
 * The state, kept in the address and in the tab's own storage.
 *
 * Every change can be undone, and Undo returns to the part in which it was made. Back and Forward
 * change only the part, so that they lose nothing. An address that this page did not write is a link
 * that someone has opened. It begins a new visit, and Back returns to the earlier one as it was left.
 */

import { useEffect, useState } from "preact/hooks";
import { fromLink, isOfALaterPage, toLink } from "./link";
import { type Contents, newContents, newState, type State, VIEWS, type View } from "./schema";
import { loadSession, saveSession } from "./session";

const MAX_UNDO = 200;
/** WebKit refuses over 100 changes of the address in 30 seconds. This is in milliseconds. */
const ADDRESS_PAUSE = 400;

export interface Store {
  state: State;
  /** What is wrong with the link that was opened. */
  problem?: string;
  /** What Undo would undo, and what it has just undone. */
  undoable?: string;
  undone?: string;
}

const session = loadSession();
let store: Store;
let show = (_: Store): void => {};
let addressTimer = 0;
/** The change that is still being typed or dragged, which is undone as one. */
let continuing: string | undefined;

function publish(state: State, news: Partial<Store> = {}): void {
  session.visits[session.visit] = toLink(state);
  saveSession(session);
  store = { state, undoable: session.past.at(-1)?.what, ...news };
  show(store);
  writeAddressSoon();
}

export const link = (): string => `${location.href.split("#")[0]}#${toLink(store.state)}`;

function writeAddress(how: "replaceState" | "pushState" = "replaceState"): void {
  try {
    history[how]({ visit: session.visit, view: store.state.view }, "", link());
  } catch {
    writeAddressSoon();
  }
}

function writeAddressSoon(): void {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => writeAddress(), ADDRESS_PAUSE);
}

function remember(what: string, before: State): void {
  session.past.splice(0, session.past.push({ what, before: toLink(before) }) - MAX_UNDO);
}

/** `entry` is what this page has noted in the browser's history, if it wrote the address. */
function readAddress(entry: { visit: number; view?: string } | null): void {
  const given = location.hash.slice(1);
  const [latest, linked] = [fromLink(session.visits[session.visit] ?? ""), fromLink(given)];
  const resumed = fromLink(session.visits[entry?.visit ?? -1] ?? "");
  continuing = undefined;
  if (entry && resumed) {
    if (latest && entry.visit !== session.visit) remember("going to another link", latest);
    session.visit = entry.visit;
    publish({ ...resumed, view: VIEWS.find((it) => it === entry.view) ?? resumed.view });
  } else if (linked) {
    if (latest) remember("opening the link", latest);
    session.visit = session.visits.length;
    publish(linked);
  } else {
    const problem = isOfALaterPage(given)
      ? "That link is damaged, or needs a newer copy of this page."
      : "That link is damaged, perhaps cut short. Ask for it again.";
    publish(latest ?? newState(), given ? { problem } : {});
  }
  writeAddress();
}

// A reload that crosses a change of the address comes back with the old one, and with no entry.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
readAddress(arrival?.type === "reload" ? { visit: session.visit } : history.state);
addEventListener("popstate", () => readAddress(history.state));

export function useStore(): Store {
  const [shown, setShown] = useState(store);
  useEffect(() => {
    show = setShown;
    setShown(store);
  }, []);
  return shown;
}

export type Edit<T> = (it: T) => void;

function edited(edit: Edit<State>): State {
  const state = structuredClone(store.state);
  edit(state);
  return state;
}

/** `what` names the change for Undo. One that `continues`, as typing does, joins the one before. */
export function change(what: string, edit: Edit<State>, continues = false): void {
  const state = edited(edit);
  if (JSON.stringify(state) === JSON.stringify(store.state)) return;
  if (continuing !== what) remember(what, store.state);
  continuing = continues ? what : undefined;
  publish(state);
}

/** A change to what is played. Advice takes a while, so it must then be asked for again. */
export function changeTable(what: string, edit: Edit<State>, continues = false): void {
  const withAdvice = (state: State): void => {
    edit(state);
    state.advice.isAsked = false;
  };
  change(what, withAdvice, continues);
}

/** A change to what belongs to the box. */
export function changeContents(what: string, edit: Edit<Contents>, continues = false): void {
  const inTheBox = (state: State): void => {
    const contents = contentsOf(state);
    edit(contents);
    state.contents[state.box] = contents;
  };
  changeTable(what, inTheBox, continues);
}

/** Keeps something that nobody entered, and that is not to be undone. */
export const note = (edit: Edit<State>): void => publish(edited(edit));

export function undo(): void {
  const step = session.past.pop();
  const before = fromLink(step?.before ?? "");
  continuing = undefined;
  publish(before ?? store.state, { undone: step?.what });
}

export function go(view: View): void {
  if (view === store.state.view) return;
  continuing = undefined;
  writeAddress();
  publish({ ...store.state, view });
  writeAddress("pushState");
}

export const contentsOf = (state: State): Contents => state.contents[state.box] ?? newContents();

/** A change to the question about a stopped game. Unless it says so, that is not yet asked. */
export function changeAdvice(what: string, changes: Partial<State["advice"]>): void {
  change(
    what,
    ({ advice }) => Object.assign(advice, { isAsked: false }, changes),
    "pay" in changes,
  );
}

export function changeLesson(what: string, changes: Partial<State["lesson"]>): void {
  change(what, ({ lesson }) => Object.assign(lesson, changes), "rolls" in changes);
}
