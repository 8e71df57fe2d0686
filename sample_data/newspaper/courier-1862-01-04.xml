<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-01-04"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>A letter from Mount Elsden says that the scarlet fever is raging, and that coal is not to be had.</p>
<p>A letter from Woodtou Mills says that the river is rising, and that flour is not to be had. Dr. Samuel A. Pemley, who died on Wednesday, the 19th inst., is said to have left two thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>From Port Ashworth.</head>
<p>The committee on the night of the 1st reported upon the accounts of the alms-house. The Agricultural Society on tbe 4th inst. took up a petition from Col. Ezra R. Marley. The market for iron is firm, with sales of 35 boxes at $two.</p>
<p>Nothing of the kind has been seen here for 7 years.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The grand jury yesterday reported upon the bill for a bridge at Ockford county.</p>
<p>The Council on Wednesday, the 9th inst. rejected the tax on corn. The Council on the 6th inst. called attention to the purchase of a burying ground.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Ashton county says that the roads are impassable, and that salt is not to be had. The Legislature on Saturday morning reported upon the bill for a bridge at Yardley county. The Mayor on the 1st inst. rejected a petition from Miss Ann Ashfield.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On the night of the 2d, near Langburg, a dwelling belonging to Capt. John H. Elsley was broken open. In camp near Ashwell county, on the 2d ult., a dwelling belonging to Judge Thomas M. Thornford was broken open. An inquest was held yesterday on the body of a man who died of pneumonia at the hospital. Yesterday, at the residence of Capt. William Halwell, a mill belonging to Mrs. Ann M. Dunworth was carried off by the freshet. Miss Hannah Bradley was brought before the Mayor on the 9th inst., charged with passing bad notes, and held to bail.</p>
<p>On Friday, the 17th inst., a warehouse belonging to Miss Mary Elsford was destroyed by fire. The Council yesterday agreed to the bill for a bridge at Fairburg.</p>
<p>The committee yesterday reported upon the bill for a bridge at Langmore county.</p>
</div>
<div type="article"><head>From Mount Thornton.</head>
<p>On board the steamer Margaret, on Friday, the 2d inst., a mill belonging to John A. Radcroft was carried off by the freshet. The packet Cornelia, Capt. Fairby, arrived on the 2d inst. from Elsville with bacon and oats.</p>
<p>On Wednesday, the 28th inst., Judge Charles C. Whitden, aged 38 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring. On the night of the 9th, on board the steamer Rebecca, a warehouse belonging to Mrs. Jane A. Dunby was struck by lightning.</p>
<p>The Mayor on Tuesday morning referred a petition from Miss Mary Elsley. It is thought that nothing further will be done before the spring.</p>
<p>Capt. Reuben E. Duncroft, who died on the 3d inst., is said to have left 35 thousand dollars to the Fairwell street Church.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for coal is unchanged, with sales of two bushels at $two. The loss ls put at five hundred dollars, and there was no insurance. The Legislature on the 30th inst. took up a petition from Mrs. Susan Whitmore. A letter from Mount Caldwick says that the crops have failed, and that corn is not to be had.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Pemville says that the roads are impassable, and that salt is not to be had.</p>
<p>In this city, a stable belonging to Hugh W. Pemworth was struck by lightning. The Agricultural Society yesterday took up a plan for lighting the wharves. At the residence of Lieut. Peter A. Stanworth, on the 21st inst., a mill belonging to Dr. John E. Caldstead was destroyed by fire.</p>
<p>The grand jury on the 1st inst. rejected the claim of the widow of Dr. James T. Radbridge.</p>
<p>The market for candles is dull, with sales of 24 boxes at $two. Col. Reuben B. Fairham at 10 o'clock on Saturday took up the bill for a bridge at Garville.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>In this city, will be sold at auction the dwelling of the late Mr. Edward Caldden. Terms cash.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Hatherford.— near Elsville, on the 19th inst., Edward, youngest son of Dr. Joseph B. Marton.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Mr. Lemuel A. Marford, long known near Hatherburg. The funeral will take place from the Meeting House at 10 o'clock yesterday.</p>
</div>
<div type="obit"><p>In this city, very suddenly, Mrs. Cornelia S. Elsford, in the 38th year of her age. Bradburg papers please copy.</p>
</div>
<div type="obit"><p>Mr. George B. Whitworth fell asleep on the night of the 9th, beloved by all. The funcral will take place from the Meeting House at 11 o'clock on Tuesday evening last.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Lieut. William J. Blackley, long known at Radton county. The friends of the family are invited to attend, at Port Halton, without further notice.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Judge Isaac M. Elsford, deceased, will present them.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Mayor on the 2d inst. took up a petition from Major Joseph B. Bradley. Much feeling was shown on both sides.</p>
<p>A letter from Pemby county says that the river is rising, and that coffee is not to be had. Mr. Hugh C. Dunby, who died yesterday, is said to have left two thousand dollars to the Union Chapel. The Fire Brigade on Saturday morning asked for time to consider a plan for lighting the wharves.</p>
<p>The market for flour is unchanged, with sales of twelve hogaheads at $five. The Canal Company on the 17th inst. took up the state of Chapel hill. A letter from Mount Woodstead says that the roads are impassable, and that salt is not to be had. The report wants confirmation.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The committee yesterday took up the price of salt. An inquest was held on the 1st inst. on the body of a man who died of consumption on Chapel hill. At Port Bradley, a stable belonging to Mrs. Margaret Elsden was broken open.</p>
<p>A letter from Cranville says that the roads are impassable, and that sugar is not to be had.</p>
<p>The Council on the night of the 2d reported upon the bill for a bridge at Mount Elsley.</p>
</div>
<div type="advert"><p>Lost, on Sunday morning, on board the steamer Ellen, a bunch of keys. The finder will be rewarded by Lemuel Pemwick.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At the hospital, on Saturday mornlng, by the Rev. Bradford, Lieut. Nathan W. Fairwell to Miss Lucy Garworth, all of Marcroft county.</p>
</div>
<p>On the night of the 1st, by the Rev. Elswick, Capt. John M. Blackby to Miss Lucy Blackton, all of Fairburg.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The brig Cornelia, Capt. Hatherton, arrived on the 3d ult. from Redworth county with salt and bacon. Major Caleb Halford was brought before the Mayor on the 3d inst., charged with stealing flour, and fined $64. The Agricultural Society on the 9th inst. laid on the table tbe bill for a bridge at Port Bradstead. On the night of the 26th, Robert C. Whitden, aged 30 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="3"/>
<div type="notices"><div type="wed"><p>On Monday, the 8th inst., on Market street, Major Joseph B. Fairley to Miss Jane Pemford, daughter of Capt. Samuel W. Norcroft.</p>
<p>Bradville papers please copy.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Canal Company on Thursday, the 9th inst. postponed a petition from Mrs. Harriet B. Caldstead. The Canal Company on the 12th inst. reported upon the purchase of a burying ground. The steamer Lydia, Capt. Fairfield, arrived on the 1st inst. from Bradwick Mills with coffee and whiskey.</p>
<p>Capt. James Ashford was brought before the Mayor yesterday, charged with fast driving, and sent on for trial.</p>
<p>Miss Sarah Caldford was brought before the Mayor at 10 o'clock on Friday, charged with stealing coffee, and discharged.</p>
<p>We shall give the particulars to-morrow. A letter from Walworth Mills says that the crops have failed, and that candles is not to be had. On the night of the 11th, at the hospital, a barn belonging to Mr. Robert W. Yardfield was carried off by the freshet.</p>
</div>
<div type="advert"><p>Lost, in this city, a gold watch. The finder will be rewarded by Lieut. Daniel R. Tuckfield.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Mrs. Ann Marwell was brought before the Mayor on the 2d ult., charged with passing bad notes, and held to bail. The attendance was small, owing to the weather. Mrs. Rebecca S. Thornley was brought before the Mayor on Monday morning, charged with passing bad notes, and sent on for trial.</p>
</div>
<div type="advert"><p>On Saturday morning, at Walburg, will be sold at auction the barn of the late Judge Hugh A. Hatherden. Terms caah.</p>
</div>
<div type="advert"><p>Lost, on Chapel hill, a pocket book. The finder will be rewarded by Dr. Josiah B. Bradfield.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Weather.</head>
<p>A letter from Kenburg says that the river is rising, and that iron is not to be had. An inquest was held yesterday on the body of a man who died of scarlet fever in this city.</p>
<p>We shall give the particulars to-morrow. The loss is put at 18 hundred dollars, and there was no insurance.</p>
<p>The Fire Brigade at 11 o'clock on Sunday took up the claim of the widow of Col. Ezra C. Whitby. The Board of Trade on Wednesday, the 1st inst. laid on the table the tax on salt.</p>
</div>
<div type="advert"><p>In this city, on Wednesday, the 1st inst., will be sold at auction the carpenter's shop of the late Thomas A. Dunwell. Terms cash.</p>
</div>
<div type="advert"><p>On board the steamer Rebecca, ou the 28th inst., will be sold at auction the warehouse of the late Dr. Elias W. Hatherford. Terms cash.</p>
</div>
<div type="advert"><p>Lost, on Saturday evening last, a bunch of keys. The finder will be rewarded by Capt. Henry B. Woodfield.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime flour, just received. Apply to Col. Daniel C. Elsham, Canal row.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Ashley's Balsam cures pneumonia and typhoid fever. Col. Hugh M. Elswell, aged 47, was given up to die.</p>
</div>
<div type="advert"><p>For sale, six bushels of prime flour, just received. Apply to Thomas Whitford, Canal row.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 27 years. Inquire at the hospital.</p>
</div>
<div type="advert"><p>The members of Fairford Lodge are invited to attend at St. Joseph's Church at 10 o'clock.</p>
</div>
<div type="advert"><p>For sale, forty tons of prime coffee, just received. Apply to George M. Bradley, Water street.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 24 years. Inquire in this city.</p>
</div>
<div type="article"><head>From Dunburg.</head>
<p>The brig Lydia, Capt. Caldfield, arrived on Monday morning from Radfield county with flour and bacon.</p>
<p>The market for caudles is dull, with sales of four hogsheads at $twelve. It is thought that nothing further will be done before the spring.</p>
<p>An inquest was held on the 9th ult. on the body of a man who died of dropsy at Walville.</p>
</div>
<div type="advert"><p>For sale, 15 bushels of prime flour, just received. Apply to Judge Isaac S. Garton, Main street.</p>
</div>
<div type="advert"><p>Strayed from Capt. Richard C. Ashford, in this city, on Sunday morning, a bay horse, 35 years old. I will give $four to whoever brings it to me at Stanville. Mr. Reuben Caldworth.</p>
</div>
<div type="advert"><p>Strayed or stolen, on Sunday, the 6th inst., in this city, a grey horse, lame in the off fore foot. A llberal reward will be paid by Miss Lucy Woodfield, Chapel hill.</p>
</div>
<div type="advert"><p>Strayed from Lieut. Reuben A. Bradcroft, near Ashburg, on Sunday, the 2d inst., a red cow, lame in the off fore foot. I will give $forty to whoever brings it to me at Blackburg. Capt. William Ashfield.</p>
</div>
</body></text>
</TEI>
