declare const APP_VERSION: string;
/** The relay that the build was given, or nothing. */
declare const BUILT_IN_RELAY: string;
