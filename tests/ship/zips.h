#pragma once

// Names and texts alternate, and end with NULL.
void put_zip(const char *path, const char *const *entries);
