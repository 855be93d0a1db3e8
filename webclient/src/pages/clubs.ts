import { wireForm } from "../account/controls.ts";
import { api } from "../api/api.ts";
import { enterClub, fieldOf } from "../club/controls.ts";
import { find } from "../lib/dom.ts";

const form = find("#create");
wireForm(form, () => enterClub(form, () => api("POST", "/clubs", { body: { name: fieldOf(form, "name") } })));
