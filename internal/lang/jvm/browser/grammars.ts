import { cpp } from "@codemirror/lang-cpp";

// Java is only coloured here, not run, so the near enough grammar of C++ saves a download.
export default { java: cpp };
