// Sets the theme before the first paint, which is long before the game has loaded and read its settings.
(function () {
  var system = matchMedia("(prefers-color-scheme: dark)");
  var chosen;

  function show() {
    var isDark = chosen === "dark" || (chosen !== "light" && system.matches);
    document.documentElement.setAttribute("data-theme", isDark ? "dark" : "light");
    document.querySelector("[name=theme-color]").content = isDark ? "#171a1b" : "#efe8db";
  }

  try {
    chosen = JSON.parse(localStorage.getItem("sternhalma.settings")).preferences.theme;
  } catch (error) {
    // Nothing is stored, or nothing that can be read, which the game will say.
  }
  show();
  system.onchange = show;
  window.showTheme = function (theme) {
    chosen = theme;
    show();
  };
})();
