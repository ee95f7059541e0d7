// Serves dist/ on loopback. The port is fixed, since the browser keeps games by address.

import { DIST, serve } from "./site";

const { address } = await serve(DIST, Number(process.env.PORT ?? 8474));
console.log(`The playground is at ${address} (Ctrl-C stops it).`);
