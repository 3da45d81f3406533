// Names the cause of a YAML syntax error in the words of the person who typed the file.
#pragma once
#include "script/yaml/faults.h"

#include <yaml.h>

void qv_fault_syntax(const yaml_parser_t *parser, const qv_source *source, qv_faults *faults);
