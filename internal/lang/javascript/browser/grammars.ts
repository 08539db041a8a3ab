import { javascript } from "@codemirror/lang-javascript";

export default { javascript, typescript: () => javascript({ typescript: true }) };
