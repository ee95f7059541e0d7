// The one script that is inside the page. It loads the rest, or says why it cannot.

import { byId } from "./dom";
import { causeOf, download } from "./loading";
import { reload, showNews } from "./progress";

declare const MAIN: string;

download(MAIN)
  .then(() => import(new URL(MAIN, location.href).href))
  .catch((error: unknown) => {
    showNews(byId("progress"), { failure: causeOf(error), of: "page" }, reload);
  });
