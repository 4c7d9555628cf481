// Notifications, pushes and the badge, for src/browser/notifications.rs. The service worker shows those of pushes.

const site = new URL("./", location).href;
const quietly = (act) => (value) => act(value).catch(() => {});
const registered = async () => navigator.serviceWorker?.getRegistration();
let words = { titles: {}, rooms: {} };

// A tab that is in sight holds this lock, so that the others keep quiet.
const IN_SIGHT = `sternhalma in sight ${site}`;
async function holdWhileInSight() {
  if (document.hidden) return;
  const hidden = new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  await navigator.locks.request(IN_SIGHT, { mode: "shared" }, () => hidden);
}
document.addEventListener("visibilitychange", quietly(holdWhileInSight));
quietly(holdWhileInSight)();

async function show(json) {
  const [room, notice] = JSON.parse(json);
  if ((await navigator.locks.query()).held.some(({ name }) => name === IN_SIGHT)) return;
  const worker = await registered();
  if (worker?.active) return worker.active.postMessage({ room, notice });
  const notification = new Notification(words.titles[notice], { body: words.rooms[room], tag: room });
  notification.onclick = () => {
    focus();
    location.hash = `#/room/${room}`;
  };
}

async function dismiss(room) {
  for (const notification of await (await registered()).getNotifications({ tag: room })) notification.close();
}

// The service worker has no catalogue, and cannot read localStorage.
async function keepWords(json) {
  const [titles, rooms] = JSON.parse(json).map(Object.fromEntries);
  words = { titles, rooms, lang: document.documentElement.lang, dir: document.documentElement.dir };
  await (await caches.open("sternhalma-words")).put(`${site}notifications`, new Response(JSON.stringify(words)));
}

async function subscribe(applicationServerKey) {
  if (Notification.permission !== "granted") return;
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  // A subscription under another key, which the relay no longer has, stands in the way.
  const afresh = (error) => (error.name === "InvalidStateError" ? unsubscribe().then(ask) : Promise.reject(error));
  const { endpoint, keys } = (await ask().catch(afresh)).toJSON();
  return JSON.stringify({ endpoint, ...keys });
}

// The push service then answers 410, and each relay forgets the address.
async function unsubscribe() {
  await (await (await registered()).pushManager.getSubscription())?.unsubscribe();
}

window.notifications = {
  permission: () => (window.Notification && isSecureContext ? Notification.permission : "unavailable"),
  ask: quietly(async () => Notification.requestPermission()),
  show: quietly(show),
  dismiss: quietly(dismiss),
  keepWords: quietly(keepWords),
  subscribe,
  unsubscribe: quietly(unsubscribe),
  setBadge: quietly(async (count) => navigator.setAppBadge(count)),
};

// A tap on a notification. A browser that blocks storage refuses even to name its service workers.
const openRoom = ({ data }) => data.room && (location.hash = `#/room/${data.room}`);
quietly(async () => (navigator.serviceWorker.onmessage = openRoom))();
