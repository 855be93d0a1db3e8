// The server lists its own games. This adds those that only the device has.

import { isOnDevice } from "../offline/remembered.ts";
import { listOnDevice } from "../site/unfinished.ts";

if (listOnDevice(isOnDevice)) document.querySelector(".empty")?.remove();
