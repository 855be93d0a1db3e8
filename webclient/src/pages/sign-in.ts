import { wireCodeForm } from "../account/code-form.ts";
import { wireForm } from "../account/controls.ts";
import { keepName } from "../account/sign-up.ts";
import { find, findAll } from "../lib/dom.ts";

wireCodeForm();

for (const form of findAll("#sign-up")) {
  wireForm(form, async () => {
    await keepName(find<HTMLInputElement>("input", form).value);
    location.replace(form.dataset.return ?? "/");
  });
}
