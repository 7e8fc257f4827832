/* Where the player's files go, by the XDG Base Directory rules. */
#ifndef STORE_FOLDERS_H
#define STORE_FOLDERS_H

#include "base/failure.h"

/* Each returns a path for the caller to free, or NULL when there is no home folder. */
char *folders_state(void);
char *folders_config_file(void);

/* The first settings file that is in one of XDG_CONFIG_DIRS, or NULL. The caller frees it. */
char *folders_system_config_file(void);

/* "folder/name", for the caller to free. */
char *folders_join(const char *folder, const char *name);

/* Makes a folder, and those above it, for the user alone. */
bool folders_make(const char *path, failure *why);

#endif
