package chooser

/*
#include <jni.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// No call may follow one that threw.
#define TRY(call) call; if ((*env)->ExceptionCheck(env)) return NULL

static char *create(JNIEnv *env, jobject context, const char *folder, const char *kind, const jchar *name, jsize length) {
	TRY(jclass contexts = (*env)->GetObjectClass(env, context));
	TRY(jclass uris = (*env)->FindClass(env, "android/net/Uri"));
	TRY(jclass contract = (*env)->FindClass(env, "android/provider/DocumentsContract"));
	TRY(jmethodID getResolver = (*env)->GetMethodID(env, contexts, "getContentResolver", "()Landroid/content/ContentResolver;"));
	TRY(jmethodID parse = (*env)->GetStaticMethodID(env, uris, "parse", "(Ljava/lang/String;)Landroid/net/Uri;"));
	TRY(jmethodID toString = (*env)->GetMethodID(env, uris, "toString", "()Ljava/lang/String;"));
	TRY(jmethodID getID = (*env)->GetStaticMethodID(env, contract, "getTreeDocumentId", "(Landroid/net/Uri;)Ljava/lang/String;"));
	TRY(jmethodID build = (*env)->GetStaticMethodID(env, contract, "buildDocumentUriUsingTree",
		"(Landroid/net/Uri;Ljava/lang/String;)Landroid/net/Uri;"));
	TRY(jmethodID createDocument = (*env)->GetStaticMethodID(env, contract, "createDocument",
		"(Landroid/content/ContentResolver;Landroid/net/Uri;Ljava/lang/String;Ljava/lang/String;)Landroid/net/Uri;"));

	TRY(jstring folderText = (*env)->NewStringUTF(env, folder));
	TRY(jstring kindText = (*env)->NewStringUTF(env, kind));
	TRY(jstring nameText = (*env)->NewString(env, name, length));
	TRY(jobject resolver = (*env)->CallObjectMethod(env, context, getResolver));
	TRY(jobject tree = (*env)->CallStaticObjectMethod(env, uris, parse, folderText));
	TRY(jobject id = (*env)->CallStaticObjectMethod(env, contract, getID, tree));
	TRY(jobject parent = (*env)->CallStaticObjectMethod(env, contract, build, tree, id));
	TRY(jobject file = (*env)->CallStaticObjectMethod(env, contract, createDocument, resolver, parent, kindText, nameText));
	if (file == NULL) return NULL;
	TRY(jstring fileText = (*env)->CallObjectMethod(env, file, toString));
	TRY(const char *letters = (*env)->GetStringUTFChars(env, fileText, NULL));
	char *address = strdup(letters);
	(*env)->ReleaseStringUTFChars(env, fileText, letters);
	return address;
}

// createDocument gives the address of a new file, which the caller frees, or NULL.
static char *createDocument(uintptr_t jni, uintptr_t context, const char *folder, const char *kind, const jchar *name, jsize length) {
	JNIEnv *env = (JNIEnv *)jni;
	char *address = NULL;
	if ((*env)->PushLocalFrame(env, 16) == 0) {
		address = create(env, (jobject)context, folder, kind, name, length);
		(*env)->PopLocalFrame(env, NULL);
	}
	(*env)->ExceptionClear(env);
	return address;
}
*/
import "C"

import (
	"cmp"
	"errors"
	"mime"
	"path"
	"strings"
	"unicode/utf16"
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/storage"
)

// newFileIn has Android make an empty file in a folder, which Fyne cannot. Android numbers a name that is taken.
func newFileIn(folder fyne.URI, fileName string) (file fyne.URI, name string, err error) {
	mediaType, _, _ := strings.Cut(mime.TypeByExtension(path.Ext(fileName)), ";")
	tree, kind := C.CString(folder.String()), C.CString(cmp.Or(mediaType, "application/octet-stream"))
	defer C.free(unsafe.Pointer(tree))
	defer C.free(unsafe.Pointer(kind))
	letters := utf16.Encode([]rune(fileName))
	var address *C.char
	err = driver.RunNative(func(context any) error {
		if android, is := context.(*driver.AndroidContext); is {
			address = C.createDocument(C.uintptr_t(android.Env), C.uintptr_t(android.Ctx), tree, kind,
				(*C.jchar)(unsafe.Pointer(&letters[0])), C.jsize(len(letters)))
		}
		return nil
	})
	if address == nil {
		return nil, fileName, cmp.Or(err, errors.New("no file can be made in that folder"))
	}
	defer C.free(unsafe.Pointer(address))
	file, err = storage.ParseURI(C.GoString(address))
	return file, fileName, err
}
