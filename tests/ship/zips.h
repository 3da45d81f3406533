#pragma once

// Names and texts alternate, and end with nullptr.
void put_zip(const char *path, const char *const *entries);
