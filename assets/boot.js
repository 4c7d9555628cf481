// Starts the game, or says why it cannot. Its syntax is old on purpose: it must run in browsers that the game does not.
(function () {
  function byId(id) {
    return document.getElementById(id);
  }

  function giveUp(reason) {
    if (!byId("plain")) return;
    byId("plain").className = "home";
    byId("loading").hidden = true;
    byId(reason).hidden = false;
  }

  // The computer players need it. These bytes are a module with one type, that of a function which takes a vector.
  function hasSimd() {
    return WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]));
  }

  // The newest that the styles rely on. With SIMD, these set the versions that plain.html and the README name.
  function hasStyles() {
    var needs = ["selector(:has(a))", "(color: color-mix(in srgb, red, blue))", "(width: 1cqw)", "(height: 1dvh)"];
    return CSS.supports(needs.join(" and "));
  }

  function canRun() {
    return typeof WebAssembly === "object" && hasSimd() && window.HTMLDialogElement && hasStyles();
  }

  function showCrash(error) {
    if (!(error instanceof WebAssembly.RuntimeError) || byId("crash").open) return;
    byId("crash").showModal();
  }

  function onClick(id, act) {
    byId(id).addEventListener("click", act);
  }

  // The game calls this when only a newer version will do. updates.js replaces it with one that looks for that.
  window.reloadNewest = function () {
    location.reload();
  };

  if (/^#\/(game\?|room\/)/.test(location.hash)) byId("plain").className = "game";
  byId("loading").hidden = false;
  if (!canRun()) return giveUp("too-old");

  addEventListener("error", function (event) {
    showCrash(event.error);
  });
  addEventListener("unhandledrejection", function (event) {
    showCrash(event.reason);
  });
  byId("crash").addEventListener("cancel", function (event) {
    event.preventDefault();
  });
  onClick("try-again", function () {
    window.reloadNewest();
  });
  onClick("back-to-game", function () {
    window.reloadNewest();
  });
  // The way out of a game that crashes as it opens.
  onClick("back-to-start", function () {
    history.replaceState(null, "", "#/");
    window.reloadNewest();
  });

  window.failedToStart = function (error) {
    showCrash(error);
    giveUp(error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "too-old" : "not-loaded");
  };
})();
