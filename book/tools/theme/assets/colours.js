// The page is light or dark as the system is, unless the reader has asked for the other.
"use strict";

{
    const system = matchMedia("(prefers-color-scheme: dark)");
    const KEY = "pixeltwin-colours";

    /** @param {boolean} isDark */
    const paint = (isDark) => {
        document.body.dataset.mdColorScheme = isDark ? "slate" : "default";
    };
    const follow = () => {
        const chosen = localStorage.getItem(KEY);
        paint(chosen ? chosen === "dark" : system.matches);
    };

    system.addEventListener("change", follow);
    document.getElementById("colours").addEventListener("click", () => {
        const isDark = document.body.dataset.mdColorScheme !== "slate";
        paint(isDark);
        if (isDark === system.matches) {
            localStorage.removeItem(KEY);
        } else {
            localStorage.setItem(KEY, isDark ? "dark" : "light");
        }
    });
    follow();
}
