#pragma once
#include "image/document.h"

// Reads Tiled's XML into the tree that its JSON would give, so that one reader serves both. Every
// attribute is a string, and the root's "type" is the name of its element. The text is
// written over, and must outlive the tree.
bool qv_document_parse_tiled_xml(qv_document *document, qv_bytes text);
