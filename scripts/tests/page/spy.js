// Listens to what the page says to its workers, and to what it shows. It runs before the page.
window.spy = { calls: [], waiting: 0 };

window.Worker = class extends Worker {
  handlers = [];

  constructor(source) {
    super(source);
    this.addEventListener("message", (event) => this.handlers.shift()(event));
  }

  postMessage(message, takeReply) {
    const call = message.fields?.call;
    if (call === "play" && !spy.plays) return;
    const counts = Number(["rules", "start", "replay", "open"].includes(call));
    if (counts && !takeReply) {
      spy.calls.push(message.fields);
      spy.conductor = this;
    }
    spy.waiting += counts;
    const handle = (event) => {
      spy.waiting -= counts;
      if (!takeReply) return spy.tamper?.(call, event.data);
      event.stopImmediatePropagation();
      takeReply(event.data);
    };
    if (call) this.handlers.push(handle);
    super.postMessage(message);
  }
};

// With no games to play, there is no need to wait for someone to finish typing.
const wait = window.setTimeout.bind(window);
window.setTimeout = (then, ms) => wait(then, !spy.plays && ms === 250 ? 0 : ms);

// Waits until the page has asked all that it will.
spy.settled = async () => {
  for (let quiet = 0; quiet < 2; ) {
    const asked = spy.calls.length;
    await new Promise((then) => requestAnimationFrame(() => wait(then, 5)));
    quiet = asked > 0 && !spy.waiting && asked === spy.calls.length ? quiet + 1 : 0;
  }
};

// The settings of the latest such call, as the library understands them.
spy.played = async (call, key = "players") => {
  await spy.settled();
  const { ask } = spy.calls.findLast((it) => it.call === call && it.ask.request.settings?.[key]);
  const settings = { ...ask.request.settings, ...ask.request.options?.variants?.[0] };
  const fields = { call: "rules", ask: { ...ask, request: { settings } } };
  const message = { fields, data: new Uint8Array() };
  return (await new Promise((then) => spy.conductor.postMessage(message, then))).value?.settings;
};

// A flag, a setting's key or value, a file that the page made for itself, or a slip of the page's.
const JARGON = [
  /--[a-z]|\b[a-z]+_[a-z_]+\b|`|\w=\w|\[[a-z]+\]|\b(nearest|base|sweep)\b/,
  /box\)?\.toml|explanations|undefined|NaN|\[object/,
];

// To show any of that is a fault, as anything in the console is. Only a command may have flags.
const proofreader = new MutationObserver(() => {
  const page = document.querySelector("#page > div");
  const texts = page && document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (texts?.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (JARGON.some((it) => it.test(data)) && !parentElement.closest("pre")) console.error(data);
  }
});
// The report has a frame of its own, in which no script may run.
if (window === top) proofreader.observe(document, { subtree: true, childList: true, characterData: true });
