#include "base/slots.h"
#include "support/suite.h"

START_TEST(a_reused_slot_does_not_revive_its_old_handle) {
    qv_slots slots = {};
    qv_handle old = qv_slots_take(&slots);
    qv_slots_release(&slots, old);
    qv_handle later = qv_slots_take(&slots);
    qv_slots_release(&slots, old);
    ck_assert_uint_eq(later.slot, old.slot);
    ck_assert(!qv_slots_holds(&slots, old));
    ck_assert(qv_slots_holds(&slots, later));
    ck_assert(!qv_slots_holds(&slots, (qv_handle){}));
    qv_slots_free(&slots);
}
END_TEST

START_TEST(a_slot_retires_when_its_generations_run_out) {
    qv_slots slots = {};
    qv_handle last = qv_slots_take(&slots);
    last.generation = slots.all.items[0].generation = UINT32_MAX;
    qv_slots_release(&slots, last);
    ck_assert_uint_eq(qv_slots_take(&slots).slot, 1);
    qv_slots_free(&slots);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_reused_slot_does_not_revive_its_old_handle);
    tcase_add_test(tests, a_slot_retires_when_its_generations_run_out);
}
