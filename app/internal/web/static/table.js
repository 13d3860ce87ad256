// Keeps the page up to date, and sends its taps. The server draws everything, and every form works without this.

/** How long a button that has changed or moved takes no tap, in milliseconds. */
const SETTLING = 350;
/** The server is heard from each second. After this long without it, the way counts as closed. */
const SILENCE = 2400;
const RETRY = 500;
const TARGETS = "button, a, summary";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {EventSource | undefined} */
let source;
/** The newest page, while it waits for a finger to lift. */
let waiting = "";
let fingerDown = false;
let arrived = false;
let watchdog = 0;
let fading = 0;

/** @param {string} word */
function say(word) {
  byId("word").textContent = word;
  clearTimeout(fading);
  fading = setTimeout(() => (byId("word").textContent = ""), 5000);
}

/** @param {string} why is "" while the table can be reached. */
function setOffline(why) {
  if (byId("offline").textContent !== why) byId("offline").textContent = why;
}

/**
 * Makes an element like another, keeping what can stay: and with it focus, scrolling, typing and what is unfolded.
 * @param {Element} old
 * @param {Element} fresh
 */
function morph(old, fresh) {
  const ours = (/** @type {string} */ name) => name === "open" || name === "data-settling";
  for (const name of old.getAttributeNames()) if (!ours(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (!ours(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);

  let next = old.firstChild;
  const dropUpTo = (/** @type {ChildNode | null} */ kept) => {
    while (next && next !== kept) {
      const gone = next;
      next = next.nextSibling;
      gone.remove();
    }
  };
  for (const child of [...fresh.childNodes]) {
    let match = next;
    while (idOf(child) && match && idOf(match) !== idOf(child)) match = match.nextSibling;
    if (!match || match.nodeName !== child.nodeName || idOf(match) !== idOf(child)) {
      old.insertBefore(child, next);
      continue;
    }
    dropUpTo(match);
    next = match.nextSibling;
    if (match instanceof Element && child instanceof Element) morph(match, child);
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
  dropUpTo(null);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/** @param {Element} target */
function appearance(target) {
  const { x, y } = target.getBoundingClientRect();
  return [Math.round(x / 8), Math.round(y / 8), target.textContent].join();
}

/** @param {Element} target */
function settle(target) {
  target.setAttribute("data-settling", "");
  setTimeout(() => target.removeAttribute("data-settling"), SETTLING);
}

function draw() {
  if (fingerDown || !waiting) return;
  const page = byId("page");
  const template = document.createElement("template");
  template.innerHTML = waiting;
  waiting = "";
  const before = new Map([...page.querySelectorAll(TARGETS)].map((target) => [target, appearance(target)]));
  const wasYours = "yours" in page.dataset;
  morph(page, /** @type {Element} */ (template.content.firstElementChild));
  fit();
  [...page.querySelectorAll(TARGETS)].filter((target) => before.get(target) !== appearance(target)).forEach(settle);
  document.title = page.dataset.title ?? "";
  if (!wasYours && "yours" in page.dataset && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  if (arrived) /** @type {HTMLElement | null} */ (page.querySelector("h2[tabindex]"))?.focus();
  arrived = false;
}

/** Nobody scrolls a TV, so its text is as large as lets the board fit. */
function fit() {
  const root = document.documentElement.style;
  const show = document.querySelector(".screen #show");
  root.fontSize = "";
  if (!show || innerWidth < 900) return;
  for (let size = innerWidth / 48; size >= 13; size *= 0.93) {
    root.fontSize = `${size}px`;
    if (show.scrollHeight <= show.clientHeight) return;
  }
}

/** @param {number} delay @param {() => void} then */
function watch(delay, then) {
  clearTimeout(watchdog);
  watchdog = setTimeout(then, delay);
}

function connect() {
  source?.close();
  const stream = (source = new EventSource(`stream${location.search}`));
  const silent = () => {
    setOffline("Offline. Trying again…");
    connect();
  };
  const heard = () => {
    if (byId("offline").textContent) for (const image of document.images) if (!image.naturalWidth) image.setAttribute("src", image.src);
    setOffline("");
    watch(SILENCE, silent);
  };
  watch(SILENCE, silent);
  stream.addEventListener("pulse", heard);
  stream.onmessage = (event) => {
    heard();
    waiting = event.data;
    draw();
  };
  stream.onerror = async () => {
    const refused = stream.readyState === EventSource.CLOSED;
    stream.close();
    setOffline("Offline. Trying again…");
    watch(RETRY, connect);
    const answer = refused ? await fetch("./", { method: "HEAD" }).catch(() => undefined) : undefined;
    if (answer?.status === 403) location.reload();
    else if (answer?.ok) setOffline("The table is full. Trying again…");
  };
}

/** @param {string} address */
function go(address) {
  if (new URL(address, location.href).href === location.href) return;
  history.pushState(null, "", address);
  arrived = true;
  connect();
}

/** @param {HTMLFormElement} form @param {URLSearchParams} fields */
async function send(form, fields) {
  const from = location.href;
  try {
    const answer = await fetch(form.action, { method: "POST", body: fields, headers: { Accept: "text/plain" }, signal: AbortSignal.timeout?.(8000) });
    say(answer.ok || answer.status === 403 ? "" : await answer.text());
    if (answer.ok && !("keeps" in form.dataset)) form.reset();
    if (answer.ok && from === location.href) go(answer.headers.get("Location") ?? "./");
  } catch {
    say("The table could not be reached. See whether that was done once it is back.");
  }
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (form.method === "get") return go(`./?${fields}`);
  if (document.body.hasAttribute("aria-busy") || !button || "settling" in button.dataset) return;
  fields.set(button.name, button.value);
  if (!("repeats" in button.dataset)) settle(button);
  document.body.setAttribute("aria-busy", "true");
  await send(form, fields);
  document.body.removeAttribute("aria-busy");
});

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});

// The page holds still from a touch until its click has been delivered.
document.addEventListener("pointerdown", (event) => {
  fingerDown = Boolean(/** @type {Element} */ (event.target).closest(TARGETS));
});
for (const lifted of ["pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(lifted, () =>
    setTimeout(() => {
      fingerDown = false;
      draw();
    }, 30),
  );
}

document.addEventListener("toggle", (event) => {
  const details = /** @type {HTMLDetailsElement} */ (event.target);
  if (details.open && details.contains(document.activeElement)) details.scrollIntoView({ block: "nearest" });
}, true);

// A browser allows few streams to one host, so tabs that are left behind give theirs up.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return connect();
  setTimeout(() => {
    if (!document.hidden) return;
    source?.close();
    clearTimeout(watchdog);
  }, 20000);
});

addEventListener("popstate", connect);
addEventListener("online", connect);
addEventListener("resize", fit);
fit();
connect();
