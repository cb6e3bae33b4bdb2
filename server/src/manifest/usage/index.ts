import type { Finder } from '../finder';
import { labelFinder } from './labels';
import { valueFinder } from './values';

export const USAGE_FINDERS: readonly Finder[] = [valueFinder, labelFinder];
