import { followLatestGame } from "../follow/latest-game.ts";

followLatestGame();
