/** The id of the scenario in which the first seat is coached. */
export const TUTORIAL = "tutorial";
