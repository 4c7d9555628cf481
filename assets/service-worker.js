// Keeps one whole build of the site for use offline, and shows notifications. The build puts BUILD and FILES above this line.

const SITE = registration.scope;
// Several copies of the game can share an origin.
const CACHE_PREFIX = `sternhalma ${SITE} `;
const CACHE = CACHE_PREFIX + BUILD;
// The programs and words of any build. Version 0.1 kept the page in a folder, and its tabs may still be open.
const NAMED_BY_CONTENT = /^(sternhalma-app|worker|words|app)-[0-9a-f]+[._/]/;

async function download(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Reading the body at once frees the connection. The copy also forgets any redirect, which a page may not have.
  return new Response(await response.blob(), { headers: response.headers });
}

async function downloadPage() {
  const page = await download("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the page is of another build");
  return ["./", page];
}

async function downloadFile([path, integrity]) {
  const afresh = () => download(path, { integrity, cache: "reload" });
  // The page has just fetched most programs, and their digests show whether those copies will do.
  return [path, await (integrity ? download(path, { integrity }).catch(afresh) : afresh())];
}

// All or nothing: if any file is missing or of another build, the version in use stays, and the browser tries again.
async function install() {
  const files = await Promise.all([downloadPage(), ...Object.entries(FILES).map(downloadFile)]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

// A tab that has not been reloaded still asks for its own build's files, so old builds go only when it has.
async function forgetOtherBuilds() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request, path) {
  const own = await caches.match(path, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

// The browser can empty the cache and leave this worker in place.
async function repair() {
  if (!(await caches.match("./", { cacheName: CACHE }))) await install();
}

// The page has left its words here, in the player's language.
async function notify({ room, notice }) {
  const kept = await caches.match(`${SITE}notifications`, { cacheName: "sternhalma-words" });
  const { titles = {}, rooms = {}, lang, dir } = (await kept?.json()) ?? {};
  const [shown] = await registration.getNotifications({ tag: room });
  // A hidden page and a push can bring the same news.
  const renotify = shown?.data !== notice;
  const options = { body: rooms[room], tag: room, data: notice, renotify, lang, dir, icon: "icon-192.png" };
  await registration.showNotification(titles[notice] ?? "●", options);
}

// The badge is the page's to count. Until it is opened, each room with a notification stands for one.
async function takePush(message) {
  await notify(message);
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length === 0) await navigator.setAppBadge?.((await registration.getNotifications()).length);
}

async function openRoom(room) {
  const tabs = await clients.matchAll({ type: "window" });
  const isGame = (tab) => /^(index\.html)?($|[?#])/.test(tab.url.slice(SITE.length));
  const tab = tabs.find(({ url }) => url.includes(room)) ?? tabs.find(isGame);
  if (!tab) return clients.openWindow(`${SITE}#/room/${room}`);
  tab.postMessage({ room });
  await tab.focus();
}

addEventListener("push", (event) => event.waitUntil(takePush(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.notice) event.waitUntil(notify(event.data));
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === `running ${BUILD}`) event.waitUntil(Promise.allSettled([repair(), forgetOtherBuilds()]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const path = request.url.slice(SITE.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") {
    event.respondWith(caches.match("./", { cacheName: CACHE }).then((page) => page ?? fetch(request)));
  } else if (Object.hasOwn(FILES, path) || NAMED_BY_CONTENT.test(path)) {
    event.respondWith(answer(request, path));
  }
});
