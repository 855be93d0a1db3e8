import config from "../playwright.config.ts";

export default { use: config.use, outputDir: "../test-results" };
