import { findAll } from "../lib/dom.ts";

const picker = document.querySelector<HTMLSelectElement>("#times select");

picker?.addEventListener("change", () => {
  findAll("#times figure").forEach((chart, index) => {
    chart.hidden = index !== picker.selectedIndex;
  });
});
