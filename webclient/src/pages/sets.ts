import { showMoments } from "../club/moments.ts";

showMoments();
