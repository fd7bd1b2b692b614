package valency.read.formula;

/** Where print allows two readings. Each choice applies to the whole formula. */
enum Ambiguity {
  /** a/bc as a/(bc), not (a/b)c. */
  PRODUCT_BELOW_SLASH,
  /** a + b mod c as (a + b) mod c. */
  MOD_OF_WHOLE_SUM,
  /** a mod b * c as (a mod b) * c, not a mod (b * c). */
  PRODUCT_AFTER_MOD,
  /**
   * P(n+1), where P names a quantity, as its value at n + 1 and as a product: the less likely one.
   */
  BRACKET_AFTER_QUANTITY,
  /** 1,456 as 1456, not 1.456. */
  THOUSANDS_COMMA
}
