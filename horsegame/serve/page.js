// textual.js leaves the terminal deaf until it is clicked. It marks the body when the game draws.
document.addEventListener("DOMContentLoaded", () => {
  const watcher = new MutationObserver(() => {
    if (document.body.classList.contains("-first-byte")) {
      watcher.disconnect();
      document.querySelector(".xterm-helper-textarea").focus();
    }
  });
  watcher.observe(document.body, { attributeFilter: ["class"] });
});

// textual.js asks for a download in a new window, which a browser may block as a pop-up.
const openWindow = window.open.bind(window);
window.open = (url, ...rest) => {
  if (!url?.startsWith(`${location.origin}/download/`)) {
    return openWindow(url, ...rest);
  }
  const link = document.createElement("a");
  link.href = url;
  link.download = "";
  link.click();
  return null;
};
