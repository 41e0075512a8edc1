export { catalogue, type Listing, loadRules } from "./rules/catalogue.ts";
