// Installs the service worker, and offers a new version once all of it is here. This is apart from the wasm, so that a
// version which crashes can still be replaced.

const { build } = document.documentElement.dataset;
const offer = document.getElementById("update");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const leaves = (worker, states) =>
  new Promise((resolve) => {
    const check = () => states.includes(worker?.state) || resolve();
    worker?.addEventListener("statechange", check);
    check();
  });

function showOffer() {
  offer.hidden = false;
}

async function takeOver({ waiting }) {
  waiting?.postMessage("take over");
  await Promise.race([leaves(waiting, ["installed", "activating"]), pause(5000)]);
  location.reload();
}

async function keepUpToDate(workers) {
  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // Another tab has taken the update.
    if (isControlled) showOffer();
    isControlled = true;
  });

  const look = async () => {
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    await registration.update().catch(() => {});
    await leaves(registration.installing, ["parsed", "installing"]);
    return registration;
  };
  const lookAndOffer = async () => {
    const registration = await look().catch(() => workers.getRegistration());
    if (registration?.waiting && registration.active && workers.controller) showOffer();
    registration?.active?.postMessage(`running ${build}`);
  };
  const installed = async () => (await workers.getRegistration().catch(() => {})) ?? {};

  window.reloadNewest = () =>
    Promise.race([look(), pause(10000)])
      .catch(() => {})
      .then(installed)
      .then(takeOver);
  document.getElementById("update-now").onclick = () => installed().then(takeOver);
  document.getElementById("update-later").onclick = () => (offer.hidden = true);

  // On a first visit the line belongs to the game until it is up.
  while (document.querySelector("#loading:not([hidden])")) await pause(200);
  await pause(isControlled ? 0 : 1000);
  // An installed game can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookAndOffer().catch(() => {}));
  addEventListener("online", () => lookAndOffer().catch(() => {}));
  await lookAndOffer();
}

// Plain HTTP has no service workers, and a browser that blocks storage refuses them. The game plays all the same.
Promise.resolve()
  .then(() => keepUpToDate(navigator.serviceWorker))
  .catch(() => {});
