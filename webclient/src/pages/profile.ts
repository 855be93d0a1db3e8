import { api } from "../api/api.ts";
import { paceCard } from "../learn/pace-card.ts";
import { find, findAll } from "../lib/dom.ts";

const picker = document.querySelector<HTMLSelectElement>("#times select");

picker?.addEventListener("change", () => {
  findAll("#times figure").forEach((chart, index) => {
    chart.hidden = index !== picker.selectedIndex;
  });
});

// Working out the stalls can take a moment, so the page does not wait for it.
api("GET", "/players/{id}/pace", { path: { id: location.pathname.split("/")[2] ?? "" } }).then(
  (pace) => pace.solves > 0 && find("main .figures").after(paceCard(pace)),
  () => {},
);
