package grundy.internal.cut;

import java.util.Map;

/**
 * The rules of one row in normal form.
 *
 * @param cuts each distinct cut, with the number of times that the rules list it
 */
record Shape(Condition legal, Map<Cut, Integer> cuts) {}
