/* The constants that programs compile in. No signature of libicffi has them, so this one does. */
#include <icffi/icffi.h>

typedef void Constants(icffi_type, icffi_role, icffi_geometry, char (*)[ICFFI_WORKSPACE_BYTES],
                       char (*)[ICFFI_MAILBOX_BYTES], char (*)[ICFFI_ABI_VERSION]);

extern Constants *const constants;
Constants *const constants = NULL;
