import { API_VERSIONS } from '../../../server/src/history/facts/api-version';
import { PLACES } from '../../../server/src/history/facts/place';
import type { Step } from '../step';
import { apiVersions } from './api-versions';
import { readPlaces } from './curated';

export const placesStep: Step = (context) => {
  context.write(PLACES, readPlaces(context));
  context.write(API_VERSIONS, apiVersions(context));
};
