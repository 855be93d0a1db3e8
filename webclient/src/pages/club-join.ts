import { wireForm } from "../account/controls.ts";
import { api } from "../api/api.ts";
import { enterClub } from "../club/controls.ts";
import { find } from "../lib/dom.ts";

const form = find("#join");
const { invite = "" } = form.dataset;
wireForm(form, () => enterClub(form, () => api("POST", "/clubs/join", { body: { invite } })));
