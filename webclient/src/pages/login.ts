import { wireCodeForm } from "../account/code-form.ts";

wireCodeForm();
