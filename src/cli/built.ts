// This file is two folders below the package's root, whether it is built or not.
export const BUILT: URL = new URL("../../dist/", import.meta.url);
