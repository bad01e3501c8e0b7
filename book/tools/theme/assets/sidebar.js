// Scrolls the contents to the chapter that is open.
"use strict";

{
    const list = document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
    const chapter = list.querySelector("a.md-nav__link--active").parentElement;

    // The theme gives the list its height some time after the page has loaded.
    const observer = new ResizeObserver(() => {
        if (list.scrollHeight > list.clientHeight) {
            const below = chapter.getBoundingClientRect().top - list.getBoundingClientRect().top;
            list.scrollTop += below - list.clientHeight / 4;
            observer.disconnect();
        }
    });
    observer.observe(list);
}
